#include "sargon/child.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum { TIMEOUT = 300000 }; // milliseconds

static pid_t spawn(const char *command, int input, int output, int errors)
{
    static const char prelude[] = "sargon() { ${SARGON_COMMAND:-\"$0\"} \"$@\"; }; eval \"$1\"";
    signal(SIGPIPE, SIG_IGN);
    pid_t id = fork();
    assert_true(id >= 0);
    if (id == 0) {
        signal(SIGPIPE, SIG_DFL);
        dup2(input, STDIN_FILENO);
        dup2(output, STDOUT_FILENO);
        dup2(errors, STDERR_FILENO);
        execlp("sh", "sh", "-c", prelude, SARGON_PROGRAM, command, (char *)NULL);
        _exit(127);
    }
    return id;
}

static int await(pid_t id)
{
    int status;
    assert_int_equal(waitpid(id, &status, 0), id);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void open_pipe(int ends[2])
{
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
}

Child child_start(const char *command)
{
    int in[2], out[2];
    open_pipe(in);
    open_pipe(out);
    Child child = {.id = spawn(command, in[0], out[1], STDERR_FILENO), .output = out[0]};
    child.input = fdopen(in[1], "w");
    close(in[0]);
    close(out[1]);
    return child;
}

bool child_speaks_within(Child *child, int milliseconds)
{
    return poll(&(struct pollfd){.fd = child->output, .events = POLLIN}, 1, milliseconds) > 0;
}

const char *child_line(Child *child)
{
    size_t length = 0;
    for (char c = '\0'; c != '\n';) {
        assert_true(child_speaks_within(child, TIMEOUT) && length + 1 < sizeof child->line);
        if (read(child->output, &c, 1) != 1)
            return NULL;
        if (c != '\n' && c != '\r')
            child->line[length++] = c;
    }
    child->line[length] = '\0';
    return child->line;
}

void child_close_input(Child *child)
{
    if (child->input)
        fclose(child->input);
    child->input = NULL;
}

int child_finish(Child *child)
{
    child_close_input(child);
    assert_null(child_line(child));
    close(child->output);
    return await(child->id);
}

static const char *read_back(FILE *file, char **text)
{
    fseek(file, 0, SEEK_END);
    size_t size = (size_t)ftell(file);
    rewind(file);
    free(*text);
    *text = calloc(size + 1, 1);
    assert_int_equal(fread(*text, 1, size, file), size);
    fclose(file);
    return *text;
}

Outcome child_run(const char *command, const char *input)
{
    static char *texts[2];
    FILE *in = tmpfile(), *out = tmpfile(), *errors = tmpfile();
    assert_true(in && out && errors);
    fputs(input, in);
    rewind(in);
    int status = await(spawn(command, fileno(in), fileno(out), fileno(errors)));
    fclose(in);
    return (Outcome){status, read_back(out, &texts[0]), read_back(errors, &texts[1])};
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

void assert_same_output(const char *one, const char *other, const char *input)
{
    Outcome outcome = child_run(one, input);
    assert_int_equal(outcome.status, 0);
    assert_string_not_equal(outcome.out, "");
    char *wanted = strdup(outcome.out);
    outcome = child_run(other, input);
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.errors, "");
    assert_string_equal(outcome.out, wanted);
    free(wanted);
}
