// The command line of `sargon`.
#include "apps/common/command_line.h"
#include "apps/sargon/commands.h"
#include "apps/sargon/uci_options.h"
#include "notation/buffer.h"
#include "notation/fen.h"
#include "system/system.h"

enum { DEFAULT_DEPTH = 4, BENCH_DEPTH = 6, MAX_PERFT_DEPTH = 20, DAY = 86400000 };

enum {
    STYLE,
    DEPTH,
    MOVE_TIME,
    LEVEL,
    NO_SCORE_BYTE,
    THREADS,
    HASH,
    LETTERS,
    ENCODING,
    OPTION_COUNT
};
enum { UCI, ANALYSE, REVIEW, EXPLAIN, PERFT, BENCH, COMMAND_COUNT };

static const Alternative styles[] = {
    [CHESS_STYLE_1978] = {"1978", NULL},
    [CHESS_STYLE_IMPROVED] = {"improved", NULL},
    {0},
};

static Alternative languages[LANGUAGE_COUNT + 1], encodings[CODE_PAGE_COUNT + 1];

static const Option options[OPTION_COUNT] = {
    [STYLE] = {"style", "how SARGON plays (default 1978)", {VALUE_CHOICE, .choices = styles}},
    [DEPTH] = {"depth",
               "look N plies ahead (default 4; for bench, 6)",
               {VALUE_NUMBER, "N", .least = 1, .most = MAX_DEPTH}},
    [MOVE_TIME] = {"movetime",
                   "deepen for MS milliseconds in each position",
                   {VALUE_NUMBER, "MS", .least = 1, .most = DAY}},
    [LEVEL] = {"level",
               "fix the look-ahead; 0, the default, follows the clock",
               {VALUE_NUMBER, "N", .least = 0, .most = UCI_MAX_LEVEL}},
    [NO_SCORE_BYTE] = {.name = "no-score-byte",
                       .help = "leave out the 1978 score byte, as xboard needs"},
    [THREADS] = {"threads",
                 "use N threads (default 1; for files, every core)",
                 {VALUE_NUMBER, "N", .least = 1, .most = MAX_THREADS}},
    [HASH] = {"hash",
              "give the table MB megabytes (default 16)",
              {VALUE_NUMBER, "MB", .least = 1, .most = MAX_MEGABYTES}},
    [LETTERS] = {LETTERS_OPTION,
                 "the language of a file's moves, where they leave doubt, such as german",
                 {VALUE_CHOICE, "LANGUAGE", .choices = languages}},
    [ENCODING] = {ENCODING_OPTION,
                  "the encoding of a file that is not Unicode, such as windows-1251",
                  {VALUE_CHOICE, "NAME", .choices = encodings}},
};

#define FILE_OPTIONS (OPTION_BIT(THREADS) | OPTION_BIT(LETTERS) | OPTION_BIT(ENCODING))

#define FEN_OPERAND                                                                                \
    {                                                                                              \
        .value = {VALUE_TEXT, .placeholder = "FEN"}, .optional = true, .repeats = true             \
    }

static const Command commands[COMMAND_COUNT] = {
    [UCI] = {.help = "speak UCI to a chess GUI",
             .options = OPTION_BIT(STYLE) | OPTION_BIT(LEVEL) | OPTION_BIT(NO_SCORE_BYTE) |
                        OPTION_BIT(THREADS) | OPTION_BIT(HASH)},
    [ANALYSE] =
        {"analyse",
         "annotate games, or find the move in each position",
         "A file may hold PGN, EPD or FEN; - is standard input. Games are written back with "
         "SARGON's score after each move, and its own choice where that differs. A position "
         "gets a line with the move, the move in SAN, the score, the 1978 score byte, "
         "whether its bm, am or dm test was solved, and its id. Whatever is doubtful in a file is "
         "named with its line.",
         OPTION_BIT(STYLE) | OPTION_BIT(DEPTH) | OPTION_BIT(MOVE_TIME) | FILE_OPTIONS,
         {{.value = {VALUE_FILE, .placeholder = "FILE"}, .repeats = true}}},
    [REVIEW] = {"review",
                "mark the errors in games, and show better moves",
                "A file holds PGN; - is standard input. Games are written back with a score after "
                "each move. A move that loses 5, 10 or 15 points of winning chance gets $6, $2 or "
                "$4, its cause if that is simple, and the better line. A last comment gives each "
                "side's accuracy.",
                FILE_OPTIONS,
                {{.value = {VALUE_FILE, .placeholder = "FILE"}, .repeats = true}}},
    [EXPLAIN] = {"explain",
                 "show why SARGON plays what it plays",
                 "Prints the pins, the pieces at risk, material and board control under the labels "
                 "of the book, then every move with its score and the expected replies. With no "
                 "FEN it takes the start position.",
                 OPTION_BIT(STYLE) | OPTION_BIT(DEPTH) | OPTION_BIT(THREADS) | OPTION_BIT(HASH),
                 {FEN_OPERAND}},
    [PERFT] = {"perft",
               "count the legal move sequences of a given length",
               "Prints the count after each first move, then the total on the last line.",
               0,
               {{.value = {VALUE_NUMBER, "DEPTH", .least = 0, .most = MAX_PERFT_DEPTH}},
                FEN_OPERAND}},
    [BENCH] = {.name = "bench",
               .help = "search a fixed set of positions, and print nodes, time and speed",
               .options =
                   OPTION_BIT(STYLE) | OPTION_BIT(DEPTH) | OPTION_BIT(THREADS) | OPTION_BIT(HASH)},
};

static const ManualSection sections[] = {
    {"UCI options", "Style\t1978 or Improved.\n"
                    "Level\t1 to 6 fixes the look-ahead, as in the book; 0 follows the clock.\n"
                    "Threads\tHow many search. The 1978 style's answers do not depend on it.\n"
                    "Hash\tThe size of the table, in megabytes.\n"
                    "OwnBook\tWhether each side's first move comes from the book of 1978.\n"
                    "MultiPV\tHow many of the best moves get a score and a line.\n"
                    "Move Overhead\tMilliseconds that a move loses on its way to the clock.\n"
                    "Ponder\tTells the GUI that the engine can think on the opponent's time.\n"
                    "UCI_LimitStrength\tPlay as the rated opponent that UCI_Elo names.\n"
                    "UCI_Elo\tIts rating, from 600 to 2400.\n"
                    "Seed\tDecides its openings and its errors; 0 takes a new one for each game.\n"
                    "UCI_AnalyseMode\tTurns the book off.\n"
                    "UCI_ShowWDL\tGives each line's wins, draws and losses in 1000 games.\n"
                    "ScoreByte\tWhether the 1978 score byte comes before each line."},
    {"See also", "zedcade(6), to play against SARGON on its own screen."},
    {0},
};

static const Program program = {
    .name = "sargon",
    .summary = "the 1978 chess program, as a UCI engine and analyst",
    .manual_volume = 6,
    .commands = commands,
    .command_count = COMMAND_COUNT,
    .options = options,
    .option_count = OPTION_COUNT,
    .sections = sections,
};

static int number_or(const Arguments *arguments, int option, int otherwise)
{
    return (int)arguments_number(arguments, option, otherwise);
}

static SearchRequest request_from(const Arguments *arguments)
{
    int command = arguments->command;
    int cores = system_cores() < MAX_THREADS ? system_cores() : MAX_THREADS;
    bool reads_files = command == ANALYSE || command == REVIEW;
    int time = number_or(arguments, MOVE_TIME, 0);
    SearchRequest request = {
        .setup.style = (ChessStyle)number_or(arguments, STYLE, CHESS_STYLE_1978),
        .setup.threads = number_or(arguments, THREADS, reads_files ? cores : 1),
        .setup.megabytes = number_or(arguments, HASH, DEFAULT_MEGABYTES),
        .depth = number_or(arguments, DEPTH,
                           time               ? 0
                           : command == BENCH ? BENCH_DEPTH
                                              : DEFAULT_DEPTH),
    };
    if (time)
        request.time = time_plan_for_move(time, 0);
    return request;
}

// The FEN's fields may come as one word or as several.
static bool read_position(const Arguments *arguments, int first_word, Position *position)
{
    char memory[4 * FEN_SIZE];
    Buffer fen = buffer_over(memory, sizeof memory);
    for (int i = first_word; i < arguments->word_count; i++) {
        buffer_add(&fen, arguments->words[i]);
        buffer_add(&fen, " ");
    }
    const char *fault =
        fen.overflowed ? "it is too long" : fen_read(fen.length ? fen.text : FEN_START, position);
    if (fault)
        complain("illegal FEN: %s", fault);
    return !fault;
}

static Status run(const Arguments *arguments)
{
    SearchRequest request = request_from(arguments);
    const TextHints hints = {(CodePage)number_or(arguments, ENCODING, CODE_PAGE_AUTO),
                             (Language)number_or(arguments, LETTERS, LANGUAGE_AUTO)};
    Position position;
    switch (arguments->command) {
    case ANALYSE:
        return run_analyse(&request, hints, arguments->words, arguments->word_count);
    case REVIEW:
        return run_review(request.setup.threads, hints, arguments->words, arguments->word_count);
    case EXPLAIN:
        return read_position(arguments, 0, &position) ? run_explain(&request, &position)
                                                      : STATUS_FAILED;
    case PERFT:
        return read_position(arguments, 1, &position)
                   ? run_perft(&position, (int)arguments->operands[0].number)
                   : STATUS_FAILED;
    case BENCH:
        return run_bench(&request);
    default:
        return run_uci(&request.setup, number_or(arguments, LEVEL, 0),
                       !arguments_number(arguments, NO_SCORE_BYTE, 0));
    }
}

int main(int argc, char **argv)
{
    Arguments arguments;
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        languages[i].name = language_names[i];
    for (int i = 0; i < CODE_PAGE_COUNT; i++)
        encodings[i].name = code_page_names[i];
    if (!command_line_parse(&program, argc, argv, &arguments))
        return (int)arguments.status;
    system_make_binary(stdin);
    return output_finish(run(&arguments));
}
