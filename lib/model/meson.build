core_sources += files('tables.c')
