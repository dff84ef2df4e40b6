// The cube's lines and symmetries, as tables.
#include "engines/cube/search.h"

enum { AXES = 3, LAYER_CELLS = 9 };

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

void cube_geometry_init(CubeGeometry *geometry)
{
    __builtin_memset(geometry, 0, sizeof *geometry);
    for (int line = 0; line < CUBE_LINES; line++) {
        for (int i = 0; i < 3; i++) {
            uint8_t cell = cube_lines[line][i];
            uint8_t one = cube_lines[line][(i + 1) % 3];
            uint8_t other = cube_lines[line][(i + 2) % 3];
            geometry->in_line[cell] |= CELL_BIT(one) | CELL_BIT(other);
            geometry->third[cell][one] = other;
            geometry->third[cell][other] = one;
        }
    }
    for (int symmetry = 0; symmetry < CUBE_SYMMETRIES; symmetry++)
        for (int cell = 0; cell < CUBE_CELLS; cell++)
            geometry->image[symmetry][cell] = image_of(symmetry, cell);
    for (int set = 0; set < CUBE_LAYER_SETS; set++)
        for (int cell = 0; cell < LAYER_CELLS; cell++)
            geometry->layer_reversed[set] |= (uint16_t)((set >> cell & 1) << (8 - cell));
}

CellSet cube_partners(const CubeGeometry *geometry, CellSet cells)
{
    CellSet partners = 0;
    for (int layer = 0; layer < 3; layer++, cells >>= LAYER_CELLS)
        partners = partners << LAYER_CELLS | geometry->layer_reversed[cells % CUBE_LAYER_SETS];
    return partners;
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
