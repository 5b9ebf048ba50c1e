# libwfc-formats links these too, since libwfc does not export them.
base_sources = files('error.c', 'heap.c', 'utf8.c')
core_sources += base_sources + files('version.c')

# A web page gets threads only if it is served with special headers, so there they must be asked for.
threads_dep = dependency(
  'threads',
  required: get_option('threads').disable_auto_if(host_machine.system() == 'emscripten'),
)
if not threads_dep.found()
  private_arguments += '-DWFC_NO_THREADS'
endif
core_sources += files('thread_pool.c', 'threads.c')
