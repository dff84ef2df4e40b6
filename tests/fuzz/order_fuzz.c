// An order file that is accepted has each line once, so its letters in a record read the same. One
// that is refused has a cause.
#include "fuzz/fuzz.h"
#include "shell/games/cube/order_text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    ScanOrder order, again;
    ReadError error = {0};
    char letters[CUBE_LINES + 1];
    if (!order_read_file(data, size, &order, &error)) {
        assert(error.message[0]);
        return 0;
    }
    order_spell(&order, letters);
    const bool is_whole = order_parse(letters, &again);
    assert(is_whole && memcmp(&order, &again, sizeof order) == 0);
    return 0;
}
