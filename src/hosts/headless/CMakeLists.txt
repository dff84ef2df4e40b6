add_library(spectrum_reader STATIC EXCLUDE_FROM_ALL spectrum_reader.c)
target_link_libraries(spectrum_reader PUBLIC machine)

# Objects, not an archive: the libraries below refer back to them, in whatever order a test links.
add_library(headless OBJECT EXCLUDE_FROM_ALL headless.c screens.c)
target_link_libraries(headless PUBLIC spectrum_reader machine)
