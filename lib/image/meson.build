core_sources += files('rows.c')
