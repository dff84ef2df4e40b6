#include "hosts/cpm/files/record.h"

#include <string.h>

#include "hosts/cpm/files/file.h"
#include "hosts/cpm/files/text.h"

#define NEWEST_FORMAT  2
#define MOVES_TO_A_ROW 15

uint16_t record_seed;
bool record_computer_is_first;

static uint8_t moves_in_row;
static bool has_ended;

// Format 1 needs no id or date, and the desktop gives it both.
void record_write_heading(const char *game)
{
    text_write("zedcade record 1\ngame ");
    text_write(game);
    file_put('\n');
}

void record_write_option(const char *key, uint16_t value)
{
    text_write(key);
    file_put(' ');
    text_write(text_of_number(value));
    file_put('\n');
}

void record_write_seed(uint16_t seed)
{
    record_write_option("seed", seed);
    text_write("moves");
    moves_in_row = 0;
}

void record_write_move(const char *move)
{
    file_put(moves_in_row++ % MOVES_TO_A_ROW == 0 ? '\n' : ' ');
    text_write(move);
}

void record_write_end(void)
{
    text_write("\nend\n");
}

static void read_word(void)
{
    for (text_skip(",:="); text_next == '#'; text_skip(",:="))
        text_read_until("\r\n");
    text_read_until(" ,:=#");
    if (text_word[0] == '\0')
        text_fail("the record is cut short");
}

static bool reads(const char *word)
{
    read_word();
    return text_find(word) != 0;
}

void record_read_heading(const char *game)
{
    record_seed = 0;
    record_computer_is_first = has_ended = false;
    if (!reads("zedcade ") || !reads("record "))
        text_fail("this is no Zedcade record");
    text_keep_key();
    read_word();
    text_number(1, NEWEST_FORMAT);
    if (!reads("game "))
        text_fail("the game is not named");
    text_keep_key();
    if (!reads(game))
        text_refuse();
}

// A name is all that stands between the first quote of its line and the last.
static void read_value(void)
{
    text_skip(",:=");
    if (text_next != '"') {
        read_word();
        return;
    }
    text_advance();
    text_read_until("\r\n");
    char *quote = strrchr(text_word, '"');
    if (quote != NULL)
        *quote = '\0';
}

uint8_t record_next_option(const char *keys)
{
    enum { MOVES = 1, END, SEED, FIRST };
    while (text_fault == NULL) {
        read_word();
        uint8_t own = text_find(keys);
        uint8_t common = text_find("moves end seed first id origin date saved result ending score "
                                   "scored opened removed rated given spent seat counted ");
        has_ended = common == END;
        if (common == MOVES || common == END)
            break;
        text_keep_key();
        if (common > FIRST) {
            text_read_until("\r\n");
            continue;
        }
        read_value();
        if (own != 0)
            return own;
        if (common == SEED)
            record_seed = text_number(0, UINT16_MAX);
        else if (common == FIRST && text_find("human computer ") != 0)
            record_computer_is_first = text_find("computer ") != 0;
        else
            text_refuse();
    }
    return 0;
}

bool record_next_move(void)
{
    return !has_ended && !reads("end ") && text_fault == NULL;
}
