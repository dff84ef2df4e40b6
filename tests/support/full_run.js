// Whether this is `make test-full`.
export const FULL_RUN = "ZEDCADE_TEST_FULL" in process.env;
