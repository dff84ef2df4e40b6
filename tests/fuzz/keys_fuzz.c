// Any bytes from a terminal are used up, give only keys that the shell knows, and are read the same
// however they were split on the way.
#include "fuzz/fuzz.h"
#include "hosts/terminal/keys.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    while (size > 0) {
        Reported whole, early;
        size_t used = keys_parse(data, size, true, &whole);
        assert(used > 0 && used <= size && used <= KEYS_MAX_SEQUENCE);
        assert(whole.code <= KEY_F(12) && whole.column >= 0 && whole.row >= 0);
        for (size_t arrived = 0; arrived <= used; arrived++) {
            size_t taken = keys_parse(data, arrived, false, &early);
            assert(taken == 0 ||
                   (taken == used && early.kind == whole.kind && early.code == whole.code &&
                    early.column == whole.column && early.row == whole.row &&
                    early.released == whole.released && early.character == whole.character &&
                    early.distance == whole.distance));
        }
        data += used;
        size -= used;
    }
    return 0;
}
