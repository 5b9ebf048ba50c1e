suites += {'image': {'sources': files('cut_test.c')}}
