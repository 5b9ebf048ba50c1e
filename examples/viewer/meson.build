# The viewer opens on the sample that lies beside it.
island = import('fs').copyfile('../samples/island.png')

wfc_viewer = executable(
  'wfc-viewer',
  'camera.c',
  'font.c',
  'input.c',
  'main.c',
  'palette.c',
  'save.c',
  'scene.c',
  'screen.c',
  'source.c',
  'viewer.c',
  island,
  dependencies: [wfc_formats_dep, sdl],
)
