// The input is words that review 2. g4 after 1. f3 e5. One that is accepted can be put into words,
// and is written as a word that is accepted too.
#include "analysis/review_text.h"
#include "fuzz/fuzz.h"
#include "notation/ascii.h"
#include "notation/fen.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const Move played = MOVE(SQUARE(6, 1), SQUARE(6, 3), NO_PIECE);
    Position before;
    fen_read("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", &before);
    char *text = fuzz_string(data, size);
    MoveReview review, again;
    for (const char *at = text; !review_read(&at, &before, played, &review);) {
        char word[REVIEW_WORD_SIZE], sentence[128];
        Buffer out = buffer_over(word, sizeof word), said = buffer_over(sentence, sizeof sentence);
        review_write(&review, &out);
        cause_say(&said, &before, played, &review.cause);
        const char *written = word, *fault = review_read(&written, &before, played, &again);
        assert(!out.overflowed && !said.overflowed && !fault && again.loss == review.loss);
        at = ascii_skip_spaces(at);
    }
    free(text);
    return 0;
}
