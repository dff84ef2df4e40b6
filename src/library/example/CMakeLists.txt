# A project of its own, which uses an installed libsargon.
cmake_minimum_required(VERSION 3.20)
project(self_play LANGUAGES C)

find_package(Sargon 1.0 REQUIRED)

add_executable(self_play self_play.c)
target_link_libraries(self_play PRIVATE Sargon::sargon)

add_executable(self_play_static self_play.c)
target_link_libraries(self_play_static PRIVATE Sargon::sargon_static)
