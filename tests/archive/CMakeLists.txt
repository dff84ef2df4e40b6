add_library(memory_storage STATIC memory_storage.c)
target_link_libraries(memory_storage PUBLIC archive test_support)
add_library(archive_rig STATIC copy.c)
target_link_libraries(archive_rig PUBLIC memory_storage records_fixture)

foreach(name archive intake migration two_copies)
  zedcade_test(${name} archive_rig headless)
endforeach()
