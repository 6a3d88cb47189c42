#pragma once

#include <array>
#include <type_traits>

#include "argand/base/advice.hpp"

// Tells whether a lambda holds a reference. `[&]` that captures nothing holds none.

#define ARGAND_BORROW_ADVICE                                                                                      \
    ARGAND_WARNING(                                                                                               \
        "this spawned lambda captures by reference, and may run on after those variables are gone; write [=] in " \
        "place of [&], or capture a pointer to a variable that outlives it")

/// After the declaration of a function that starts a task which may outlive its caller's variables.
#define ARGAND_OUTLIVES_CALLER(...) ARGAND_WARN_IF((::argand::detail::borrows<__VA_ARGS__>), ARGAND_BORROW_ADVICE)

namespace argand::detail {

/// Cheaply rules out nearly everything: a class with a reference in it has no standard layout.
template <class T>
concept MayHoldReference = std::is_class_v<T> && !std::is_standard_layout_v<T>;

#ifdef __clang__

template <class T>
constexpr bool captures_by_reference();

// A reference reads "double &", or "double (&)[3]".
constexpr bool names_reference(const char* type) {
    const char* const bracket = __builtin_strchr(type, '(');
    return type[__builtin_strlen(type) - 1] == '&' || (bracket != nullptr && bracket[1] == '&');
}

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"
// __builtin_dump_struct calls `print` for each member, with the name of its type. A lambda's members have no names of
// their own, and one that cannot be printed is given by its address, with "*%p". Only a reference finds a `print`
// that may throw.
struct MemberProbe {
    static void print(...) noexcept;
    template <class Member>
        requires std::is_object_v<Member>
    static void print(const char* format, const char* indent, const char* type, const char* name, Member* member)
        __attribute__((enable_if(*name == 0 && names_reference(type), "")));
    template <class Member>
    static void print(const char* format, const char* indent, const char* type, const char* name,
                      Member* member) noexcept(!captures_by_reference<std::remove_cv_t<Member>>())
        __attribute__((enable_if(*name == 0 && !names_reference(type) && __builtin_strchr(format, '*') != nullptr,
                                 "")));
};
#pragma clang diagnostic pop

/// Whether T is a lambda that captures by reference, or has captured one that does.
template <class T>
constexpr bool captures_by_reference() {
    if constexpr (MayHoldReference<T> && !std::is_copy_assignable_v<T>)
        return !noexcept(__builtin_dump_struct(static_cast<T*>(nullptr), MemberProbe::print));
    else
        return false;
}

template <class T>
constexpr bool seems_to_capture_by_reference() {
    return captures_by_reference<T>();
}

#else

/// Only Clang can tell for certain.
template <class T>
constexpr bool captures_by_reference() {
    return false;
}

/// No constant can be cast from bytes if it holds a reference. A pointer or a union in a class that has no standard
/// layout looks the same.
template <class T>
constexpr bool seems_to_capture_by_reference() {
    if constexpr (MayHoldReference<T> && std::is_trivially_copyable_v<T>)
        return !requires { typename std::bool_constant<(__builtin_bit_cast(T, std::array<char, sizeof(T)>{}), true)>; };
    else
        return false;
}

#endif

template <class... Given>
inline constexpr bool borrows = (captures_by_reference<std::decay_t<Given>>() || ...);

}  // namespace argand::detail
