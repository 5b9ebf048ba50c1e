suites += {'solver': {'sources': files('entropy_test.c', 'proof_test.c')}}
