zedcade_library(improved exact board)

# Sanitized tests spend so long in this engine that its forced inlining pays for the slow compile.
target_compile_options(improved PRIVATE -USANITIZED)
