// The cube's lines and symmetries, as tables.
#include "engines/cube/search.h"

enum { AXES = 3 };

// A symmetry is an order of the three axes, and a set of them to reverse.
static uint8_t image_of(int symmetry, int cell)
{
    static const uint8_t axis_orders[6][AXES] = {
        {9, 3, 1}, {9, 1, 3}, {3, 9, 1}, {3, 1, 9}, {1, 9, 3}, {1, 3, 9},
    };
    int image = 0;
    for (int axis = 0; axis < AXES; axis++, cell /= 3) {
        int place = symmetry >> axis & 1 ? 2 - cell % 3 : cell % 3;
        image += place * axis_orders[symmetry >> AXES][axis];
    }
    return (uint8_t)image;
}

static void note_line(CubeGeometry *geometry, int cell, int other, int third)
{
    CellSet *sets = geometry->thirds[cell][other / CUBE_CHUNK_CELLS];
    for (int set = 0; set < CUBE_CHUNK_SETS; set++)
        if (set >> other % CUBE_CHUNK_CELLS & 1)
            sets[set] |= CELL_BIT(third);
}

void cube_geometry_init(CubeGeometry *geometry)
{
    __builtin_memset(geometry, 0, sizeof *geometry);
    for (int line = 0; line < CUBE_LINES; line++) {
        const uint8_t *cells = cube_lines[line];
        for (int i = 0; i < 3; i++) {
            note_line(geometry, cells[i], cells[(i + 1) % 3], cells[(i + 2) % 3]);
            note_line(geometry, cells[i], cells[(i + 2) % 3], cells[(i + 1) % 3]);
        }
    }
    for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++)
        for (int cell = 0; cell < CUBE_CELLS; cell++)
            geometry->image[symmetry][cell] = image_of(symmetry, cell);
}

static uint64_t image_of_set(const uint8_t *image, CellSet cells)
{
    CellSet images = 0;
    for (; cells; cells &= cells - 1)
        images |= CELL_BIT(image[__builtin_ctz(cells)]);
    return images;
}

uint64_t cube_symmetric_key(const CubeGeometry *geometry, CellSet mine, CellSet theirs)
{
    uint64_t least = UINT64_MAX;
    for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++) {
        const uint8_t *image = geometry->image[symmetry];
        uint64_t key = image_of_set(image, mine) << CUBE_CELLS | image_of_set(image, theirs);
        least = key < least ? key : least;
    }
    return least;
}
