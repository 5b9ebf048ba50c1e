# Every public call, with each allocation and each callback failing in turn.
