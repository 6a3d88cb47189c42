#pragma once

#include <type_traits>

#include "argand/base/advice.hpp"
#include "argand/base/captures.hpp"
#include "argand/world/body.hpp"

// How `spawn` and its kin call what they are given, and what they say when they cannot.

namespace argand::detail {

/// A lambda may borrow from a task that awaits its race.
struct [[nodiscard(ARGAND_BORROW_ADVICE)]] BorrowingRace : Race {
    BorrowingRace(Race race) : Race(std::move(race)) {}
};

template <class... Given>
using RaceOf = std::conditional_t<borrows<Given...>, BorrowingRace, Race>;

enum class TaskForm { with_body, with_references, with_values, none };

template <bool with_body, class Function, class... Args>
constexpr TaskForm task_form() {
    if constexpr (with_body && std::is_invocable_v<Function&, Context&, Body, Args&...>)
        return TaskForm::with_body;
    else if constexpr (std::is_invocable_v<Function&, Context&, Args&...>)
        return TaskForm::with_references;
    else
        return std::is_invocable_v<Function&, Context&, Args...> ? TaskForm::with_values : TaskForm::none;
}

template <class Result, class... Params>
constexpr int arity_of(Result (* /*function*/)(Params...)) {
    return sizeof...(Params);
}
template <class Result, class Lambda, class... Params>
constexpr int arity_of(Result (Lambda::* /*function*/)(Params...) const) {
    return sizeof...(Params);
}
template <class Result, class Lambda, class... Params>
constexpr int arity_of(Result (Lambda::* /*function*/)(Params...)) {
    return sizeof...(Params);
}

/// How many parameters it has, or `otherwise` if that cannot be told.
template <class Function>
constexpr int arity(int otherwise) {
    if constexpr (requires { arity_of(&Function::operator()); })
        return arity_of(&Function::operator());
    else if constexpr (requires(Function function) { arity_of(function); })
        return arity_of(Function());
    else
        return otherwise;
}

template <class>
inline constexpr bool never_true = false;

/// Fails to compile, with the reason why this call gives no Task.
template <bool with_body, class Function, class... Args>
void reject_call() {
    constexpr int given = 1 + sizeof...(Args), missing = arity<Function>(given) - given;
    if constexpr (task_form<with_body, Function, Args...>() != TaskForm::none)
        static_assert(never_true<Function>,
                      ARGAND_ERROR("this function returns no Task; make it return one (in a lambda, write "
                                   "-> Task after the parameters) and end it with co_return; or simply call it"));
    else if constexpr (std::is_same_v<Function, Task>)
        static_assert(never_true<Function>,
                      ARGAND_ERROR("give the task's function and its arguments, not a call of it: "
                                   "write ctx.spawn(sub, a, b), not ctx.spawn(sub(ctx, a, b))"));
    else if constexpr (requires(Function waited) { waited.await_ready(); })
        static_assert(never_true<Function>, ARGAND_ERROR("this is a wait, and a task's function is needed; write "
                                                         "[=](Context) -> Task { co_await ...; } around it"));
    else if constexpr (missing > (with_body ? 1 : 0))
        static_assert(never_true<Function>, ARGAND_ERROR("too few arguments for this task; write one after it for each "
                                                         "parameter but the Context, even those with defaults, as in "
                                                         "ctx.spawn(sub, a, b)"));
    else if constexpr (missing < 0)
        static_assert(never_true<Function>,
                      ARGAND_ERROR("too many arguments for this task; its first parameter is a "
                                   "Context, which is passed for you: for sub(Context ctx, int a), "
                                   "write ctx.spawn(sub, a)"));
    else
        static_assert(never_true<Function>, ARGAND_ERROR("these arguments do not fit this task; for Task sub(Context "
                                                         "ctx, int a, Color b), write ctx.spawn(sub, a, b)"));
}

template <bool with_body, class Function, class... Args>
constexpr bool gives_task() {
    constexpr TaskForm form = task_form<with_body, Function, Args...>();
    if constexpr (form == TaskForm::with_body)
        return std::is_invocable_r_v<Task, Function&, Context&, Body, Args&...>;
    else if constexpr (form == TaskForm::with_references)
        return std::is_invocable_r_v<Task, Function&, Context&, Args&...>;
    else
        return std::is_invocable_r_v<Task, Function&, Context&, Args...>;
}

}  // namespace argand::detail
