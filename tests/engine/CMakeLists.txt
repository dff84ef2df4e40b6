add_library(engine_fixture STATIC fixture.c)
target_link_libraries(engine_fixture PUBLIC exact notation test_support Threads::Threads)

zedcade_test(exact_answers engine_fixture)
