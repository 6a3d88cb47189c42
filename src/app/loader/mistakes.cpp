#include "app/loader/mistakes.hpp"

#include <algorithm>
#include <initializer_list>

#include "app/loader/excerpt.hpp"
#include "argand/base/advice.hpp"
#include "argand/base/text.hpp"

namespace argand::app {
namespace {

// Where two wordings are given, the first is Clang's and the second GCC's.
bool says(const Diagnostic& diagnostic, std::initializer_list<std::string_view> wordings) {
    return std::ranges::any_of(wordings, [&](std::string_view wording) { return diagnostic.text.contains(wording); });
}

// What follows the mark, less the name of the warning's option and GCC's closing quotation mark.
std::string advice_after(std::string_view mark, std::string_view text) {
    text.remove_prefix(text.find(mark) + mark.size());
    text = text.substr(0, text.rfind(" [-W"));
    for (const std::string_view quote : {"'", "’"})
        if (text.ends_with(quote)) text.remove_suffix(quote.size());
    return std::string(text);
}

std::optional<Mistake> marked_by_header(const Diagnostic& diagnostic) {
    for (const std::string_view mark : {ARGAND_ERROR(""), ARGAND_WARNING("")})
        if (says(diagnostic, {mark}))
            return Mistake{diagnostic.place, advice_after(mark, diagnostic.text), mark == ARGAND_ERROR("")};
    return std::nullopt;
}

bool is_thrown_away(const SourcePlace& call) {
    std::string before = line_at(call).before;
    std::erase(before, ' ');
    return before.ends_with("(void)") || before.ends_with("static_cast<void>(") || before.ends_with("std::ignore=");
}

// An author's own [[nodiscard]] hides that of Task.
std::optional<Mistake> unused_task(const Diagnostic& diagnostic) {
    if (says(diagnostic, {"-Wunused-result"})) return marked_by_header({{diagnostic.place, "", ARGAND_DROPPED_TASK}});
    if (is_unused_variable(diagnostic) || (is_task_mark(diagnostic) && is_thrown_away(diagnostic.place)))
        return Mistake{diagnostic.place, "this task " ARGAND_UNUSED_TASK, false};
    return std::nullopt;
}

// Clang has the same words for `n.size()`, but then points at the dot.
bool awaits_what_is_no_wait(const Diagnostic& diagnostic) {
    if (says(diagnostic, {"await_ready", "awaitable type"})) return true;
    if (!diagnostic.text.starts_with("member reference")) return false;
    const auto [before, after] = line_at(diagnostic.place);
    return (before.contains("co_await") || after.starts_with("ARGAND_PATTERN") || before.contains("ARGAND_PATTERN")) &&
           !after.starts_with('.') && !after.starts_with("->");
}

const char* advice_on_await(const Diagnostic& diagnostic) {
    if (says(diagnostic, {"TaskHandle"}))
        return "a spawned task runs alongside; to wait for its end, write co_await handle.finished();";
    if (says(diagnostic, {"Task (", "Task(", "lambda"}))
        return "this names a task but does not call it; write co_await sub(ctx);";
    if (says(diagnostic, {"'void'", "‘void’"}))
        return "this function returns no Task to wait for; make it return one and end it with co_return; or call it "
               "without co_await";
    return "co_await takes a wait or a task, and this is neither; to wait 10 frames, write co_await frames(10);";
}

// Clang points at the head of a generic lambda, and within any other.
std::optional<Mistake> not_declared_a_task(const Diagnostic& diagnostic) {
    constexpr const char* for_lambda =
        "a lambda that waits must say that it is a task; write -> Task after its "
        "parameters, as in [=](Context ctx) -> Task { ... }";
    constexpr const char* for_function =
        "a function that uses co_await or co_return is a task; write Task as its "
        "return type";
    const SourcePlace& place = diagnostic.place;
    if (says(diagnostic, {"in a function with a deduced return type"})) {
        const FunctionHead head = function_around(place).value_or(FunctionHead{place, true});
        return Mistake{head.body, head.is_lambda ? for_lambda : for_function, true, true};
    }
    if (says(diagnostic, {"coroutine_traits<auto"})) return Mistake{place, for_lambda, true, true};
    if (says(diagnostic, {"function cannot be a coroutine", "unable to find the promise type"}))
        return Mistake{place, for_function};
    return std::nullopt;
}

std::optional<Mistake> missing_co_return(const Diagnostic& diagnostic) {
    const SourcePlace& place = diagnostic.place;
    const bool falls_off = says(diagnostic, {"does not return a value [", "no return statement in function"});
    if (!falls_off && !says(diagnostic, {"should return a value", "return-statement with no value"})) return {};
    if (!function_around(place).value_or(FunctionHead()).returns_task) return std::nullopt;
    return Mistake{place, falls_off ? "this task has no co_await or co_return; write co_return; at its end"
                                    : "a task cannot simply return; write co_return;"};
}

}  // namespace

bool is_task_mark(const Diagnostic& diagnostic) { return says(diagnostic, {ARGAND_TASK_MARK}); }

bool is_unused_variable(const Diagnostic& diagnostic) { return says(diagnostic, {"-Wunused-variable]"}); }

std::optional<Mistake> recognise_mistake(const Diagnostic& diagnostic, bool is_of_task) {
    if (std::optional<Mistake> mistake = marked_by_header(diagnostic)) return mistake;
    if (std::optional<Mistake> mistake = is_of_task ? unused_task(diagnostic) : std::nullopt) return mistake;
    if (!diagnostic.is_error()) return std::nullopt;
    if (awaits_what_is_no_wait(diagnostic)) return Mistake{diagnostic.place, advice_on_await(diagnostic)};
    if (says(diagnostic, {"conversion from 'Task' to"}) && says(diagnostic, {"Task (*)"}))
        return Mistake{diagnostic.place, "give the task's function, not a call of it: write sub, not sub(ctx)"};
    return not_declared_a_task(diagnostic).or_else([&] { return missing_co_return(diagnostic); });
}

}  // namespace argand::app
