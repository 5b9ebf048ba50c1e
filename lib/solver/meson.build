core_sources += files(
  'baseline.c',
  'blocks.c',
  'board.c',
  'check.c',
  'choice.c',
  'explain.c',
  'kernel.c',
  'kernel_select.c',
  'output.c',
  'pins.c',
  'pool.c',
  'region.c',
  'repair.c',
  'search.c',
  'solver.c',
  'support.c',
  'sweep.c',
  'tally.c',
  'worker.c',
)

# The same kernel again for each set of instructions that is chosen at run time.
kernel_objects = []
if cc.get_argument_syntax() == 'msvc'
  avx2 = ['/arch:AVX2']
  avx512 = ['/arch:AVX512']
else
  avx2 = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  if is_windows and cc.get_id() == 'gcc'
    # It spills wide vectors to a stack that it has aligned to only 16 bytes (GCC bug 54412).
    avx2 += '-Wa,-muse-unaligned-vector-move'
  endif
  avx512 = avx2 + ['-mavx512f', '-mavx512bw', '-mavx512vl']
endif
if host_machine.cpu_family() == 'x86_64' and cc.has_multi_arguments(avx512)
  private_arguments += '-DWFC_X86_KERNELS'
  foreach level, flags : {'avx2': avx2, 'avx512': avx512}
    kernel_objects += static_library(
      'kernel_' + level,
      'kernel.c',
      c_args: [flags, '-DKERNEL_NAME=wfci_kernel_' + level, '-DKERNEL_SIMD=WFC_SIMD_' + level.to_upper()],
      include_directories: [public_includes, private_includes],
      gnu_symbol_visibility: 'hidden',
      pic: true,
    ).extract_all_objects(recursive: false)
  endforeach
endif
