# libwfc-formats links these too, since libwfc does not export them.
base_sources = files('error.c', 'heap.c')
core_sources += base_sources + files('version.c')
