zedcade_library(test_support PkgConfig::CMOCKA)
