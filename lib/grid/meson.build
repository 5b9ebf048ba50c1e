core_sources += files('grid.c', 'layout.c', 'space.c')
