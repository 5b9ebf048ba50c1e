core_sources += files(
  'background.c',
  'cache.c',
  'desk.c',
  'fingerprint.c',
  'fix.c',
  'plan.c',
  'request.c',
  'supply.c',
  'world.c',
)
