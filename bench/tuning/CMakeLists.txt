add_executable(self_play self_play.c)
target_link_libraries(self_play PRIVATE improved notation)

add_executable(fit_weights fit_weights.c samples.c)
target_link_libraries(fit_weights PRIVATE improved notation m)
