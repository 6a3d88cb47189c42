#pragma once

// How the headers tell an author of a mistake through the compiler. The program that loads patterns finds these marks
// in the compiler's output, and shows what follows them at the author's own line: see docs/mistakes.rst.

#define ARGAND_ERROR(advice) "[argand error] " advice
#define ARGAND_WARNING(advice) "[argand warning] " advice

/// After a function's declaration: warns at each call where the compiler can tell that `condition` holds. It is off
/// unless asked for, so that it never breaks a build with -Werror.
#if defined(ARGAND_ADVICE) && defined(__clang__)
#define ARGAND_WARN_IF(condition, message) __attribute__((diagnose_if(condition, message, "warning")))
#else
#define ARGAND_WARN_IF(condition, message)
#endif

/// On a function whose result refers to none of its arguments, which GCC would otherwise warn of.
#if __has_cpp_attribute(gnu::no_dangling)
#define ARGAND_NO_DANGLING [[gnu::no_dangling]]
#else
#define ARGAND_NO_DANGLING
#endif

#define ARGAND_DROPPED_TASK                                                                                          \
    ARGAND_ERROR(                                                                                                    \
        "this task never runs; write co_await before it to wait for it, or ctx.spawn(sub, a, b) to run sub(ctx, a, " \
        "b) alongside")
#define ARGAND_DROPPED_WAIT \
    ARGAND_ERROR("this does not wait by itself; write co_await before it, as in co_await frames(10);")
#define ARGAND_UNUSED_TASK \
    "is made and never run; write co_await sub(ctx); to wait for it, or ctx.spawn(sub); to run it alongside"
/// Not for authors' eyes: it shows the loader which of the compiler's warnings are about a Task.
#define ARGAND_TASK_MARK "[argand task]"
