// Whatever is read as settings or scores can be written and read again as the same.
#include "fuzz/fuzz.h"
#include "notation/ascii.h"
#include "shell/archive/scores.h"
#include "shell/archive/settings.h"
#include "shell/registry.h"

static Decoder *decoder_of(const void *bytes, size_t size)
{
    static Decoder decoder;
    decoder_open_bytes(&decoder, bytes, size);
    return &decoder;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static char text[16 << 10];
    Buffer out = buffer_over(text, sizeof text);
    ReadError error;
    Settings settings[2];
    Scores scores[2] = {{.registry = &all_games}, {.registry = &all_games}};
    for (int i = 0; i < 2; i++)
        settings_default(&settings[i], &all_games);
    if (settings_read(&settings[0], decoder_of(data, size), &error)) {
        settings_write(&settings[0], &out);
        bool read = settings_read(&settings[1], decoder_of(text, out.length), &error);
        assert(read && same_bytes(&settings[0], &settings[1], sizeof *settings));
    } else if (scores_read(&scores[0], decoder_of(data, size), &error)) {
        scores_write(&scores[0], &out);
        bool read = scores_read(&scores[1], decoder_of(text, out.length), &error);
        assert(read && memcmp(&scores[0], &scores[1], sizeof *scores) == 0);
    }
    return 0;
}
