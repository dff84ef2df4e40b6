# Builds `sargon` and libsargon for ARM64 Linux. The program is static, so it runs on any of them.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(ZEDCADE_GAMES OFF CACHE BOOL "")
