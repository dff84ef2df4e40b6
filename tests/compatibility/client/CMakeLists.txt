# A project written for libsargon 1.0.
cmake_minimum_required(VERSION 3.20)
project(client LANGUAGES C)

find_package(Sargon 1.0 REQUIRED)

add_executable(client client.c)
target_include_directories(client PRIVATE ../..)
target_link_libraries(client PRIVATE Sargon::sargon)
