# Defines Sargon::sargon (shared) and Sargon::sargon_static.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/SargonTargets.cmake)
