core_sources += files('cut.c', 'rows.c')
