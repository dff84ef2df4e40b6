# The system's threads and clock are chosen here, by what is linked.
add_library(thinker STATIC game.c style_1978.c style_improved.c thinker.c time_plan.c together.c
                           $<IF:$<PLATFORM_ID:Windows>,windows,posix>/system.c)
target_link_libraries(thinker PUBLIC exact improved board Threads::Threads)
