# The language, warnings and sanitizers of every native target.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # the engines also go into the shared libsargon
set(CMAKE_C_VISIBILITY_PRESET hidden)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2")

set(ZEDCADE_WARNINGS -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes
                     -Wmissing-prototypes -Wvla)
if(ZEDCADE_WERROR)
  list(APPEND ZEDCADE_WARNINGS -Werror)
endif()
add_compile_options(${ZEDCADE_WARNINGS})
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE ZEDCADE_VERSION="${PROJECT_VERSION}")

if(ZEDCADE_SANITIZE)
  set(CMAKE_C_FLAGS_RELEASE "-O1 -g1")
  add_compile_definitions(SANITIZED)
  add_compile_options(-fsanitize=${ZEDCADE_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${ZEDCADE_SANITIZE})
endif()

set(ZEDCADE_GENERATED ${PROJECT_BINARY_DIR}/generated)
include_directories(${PROJECT_SOURCE_DIR}/src ${ZEDCADE_GENERATED})
find_package(Threads REQUIRED)
