suites += {'solver': {'sources': files('proof_test.c')}}
