# The generated table has a line that begins `NAME: { result:` for each function of the headers.
exports = ['_malloc', '_free']
foreach line : import('fs').read('wfc/declarations.js').split('\n')
  if line.contains(': { result:')
    exports += '_' + line.split(':')[0].strip()
  endif
endforeach

# One .wasm file without Emscripten's JavaScript: wfc/instance.js is its host.
executable(
  'wfc',
  'callbacks.c',
  name_suffix: 'wasm',
  include_directories: public_includes,
  objects: libwfc.extract_all_objects(recursive: true),
  link_args: [
    '-O3',
    '--no-entry',
    '-sEXPORTED_FUNCTIONS=' + ','.join(exports),
    # The host supplies what callbacks.c imports.
    '-sERROR_ON_UNDEFINED_SYMBOLS=0',
    '-sWARN_ON_UNDEFINED_SYMBOLS=0',
  ],
)
