# The system's threads and clock are chosen here, by what is linked.
add_library(system STATIC services.c $<IF:$<PLATFORM_ID:Windows>,windows,posix>/system.c)
target_link_libraries(system PUBLIC Threads::Threads)
