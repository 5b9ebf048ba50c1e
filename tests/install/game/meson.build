# Someone else's project. ../run.sh copies it out of the checkout and adds the sources.
project('game', 'c', 'cpp')

wfc = dependency('wfc', version: '>=0.1', default_options: ['default_library=static'])
executable('minimal', 'minimal.c', dependencies: wfc)
executable('caller', 'caller.cpp', dependencies: wfc)
executable('measure', 'measure.c', dependencies: dependency('wfc-formats'))
