// Reading always ends, and what is accepted is playable and legal.
#include "fuzz/fuzz.h"
#include "fuzz/hints.h"
#include "notation/epd.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Decoder decoder;
    decoder_open_bytes(&decoder, data, size);
    decoder.hints = fuzz_hints(size);
    epd_lies_ahead(&decoder);
    Epd epd;
    for (EpdStatus status; (status = epd_read(&decoder, &epd)) != EPD_END;) {
        if (status == EPD_BAD_LINE) {
            assert(epd.line > 0 && epd.message[0]);
            continue;
        }
        assert(!position_fault(&epd.position));
        for (int i = 0; i < epd.plies; i++) {
            assert(position_is_legal(&epd.start, epd.moves[i]));
            position_play(&epd.start, epd.moves[i]);
        }
        assert(position_key(&epd.start) == position_key(&epd.position));
        for (int i = 0; i < epd.best.count; i++)
            assert(position_is_legal(&epd.position, epd.best.moves[i]));
    }
    return 0;
}
