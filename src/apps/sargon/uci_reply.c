#include "apps/sargon/uci_reply.h"

#include "notation/buffer.h"
#include "notation/move_text.h"

void uci_say(Voice *voice, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    monitor_enter(voice->turn);
    vprintf(format, arguments);
    putchar('\n');
    voice->unheard = !output_flush();
    monitor_leave(voice->turn);
    va_end(arguments);
}

static void say_option(Voice *voice, const UciOption *option, int value)
{
    const char *const *words = option->words;
    if (option->type == UCI_SPIN)
        uci_say(voice, "option name %s type spin default %d min %d max %d", option->name, value,
                option->least, option->most);
    else if (option->type == UCI_CHECK)
        uci_say(voice, "option name %s type check default %s", option->name, words[value]);
    else
        uci_say(voice, "option name %s type combo default %s var %s var %s", option->name,
                words[value], words[0], words[1]);
}

void uci_say_identity(Voice *voice, const int defaults[UCI_OPTION_COUNT])
{
    uci_say(voice, "id name SARGON (Zedcade " ZEDCADE_VERSION ")");
    uci_say(voice, "id author the Zedcade project, after Dan and Kathe Spracklen");
    for (int id = 0; id < UCI_OPTION_COUNT; id++)
        say_option(voice, &UCI_OPTIONS[id], defaults[id]);
    uci_say(voice, "uciok");
}

static void add_figure(Buffer *out, const char *name, int64_t value)
{
    buffer_add(out, name);
    buffer_add_number(out, value);
}

static void add_move(Buffer *out, const char *before, Move move)
{
    char text[MOVE_TEXT_SIZE];
    uci_move_write(move, text);
    buffer_add(out, before);
    buffer_add(out, text);
}

void uci_say_result(Voice *voice, const SearchResult *result, const Wdl *wdl)
{
    char memory[256 + MOVE_TEXT_SIZE * MAX_DEPTH];
    Buffer out = buffer_over(memory, sizeof memory);
    if (result->byte != NO_BYTE) {
        add_figure(&out, "info string score byte ", result->byte);
        buffer_add(&out, "\n");
    }
    add_figure(&out, "info depth ", result->depth);
    if (result->deepest)
        add_figure(&out, " seldepth ", result->deepest);
    add_figure(&out, " multipv ", result->rank);
    if (result->mate)
        add_figure(&out, " score mate ", result->mate);
    else
        add_figure(&out, " score cp ", result->centipawns);
    if (wdl) {
        add_figure(&out, " wdl ", wdl->wins);
        add_figure(&out, " ", wdl->draws);
        add_figure(&out, " ", wdl->losses);
    }
    add_figure(&out, " nodes ", (int64_t)result->nodes);
    if (result->milliseconds)
        add_figure(&out, " nps ", (int64_t)result->nodes * 1000 / result->milliseconds);
    add_figure(&out, " time ", result->milliseconds);
    for (int i = 0; i < result->line.length; i++)
        add_move(&out, i ? " " : " pv ", result->line.moves[i]);
    uci_say(voice, "%s", out.text);
}

void uci_say_best_move(Voice *voice, const Line *line)
{
    char memory[32];
    Buffer out = buffer_over(memory, sizeof memory);
    add_move(&out, "bestmove ", line->length ? line->moves[0] : NO_MOVE);
    if (line->length > 1)
        add_move(&out, " ponder ", line->moves[1]);
    uci_say(voice, "%s", out.text);
}
