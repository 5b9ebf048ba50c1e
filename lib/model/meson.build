core_sources += files(
  'catalog.c',
  'census.c',
  'draft.c',
  'model.c',
  'overlapping.c',
  'samples.c',
  'sides.c',
  'tables.c',
  'transform.c',
)
