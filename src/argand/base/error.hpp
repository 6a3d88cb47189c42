#pragma once

#include <source_location>
#include <stdexcept>
#include <string>

namespace argand {

/// A place in an author's source. As a default argument (`Site site = {}`) it is the caller's place.
struct Site {
    const char* file;
    int line;

    /// Keeps a string from converting to a Site.
    struct Caller {
        explicit Caller() = default;
    };

    constexpr Site(Caller = Caller(), const char* in_file = __builtin_FILE(), int at_line = __builtin_LINE())
        : file(in_file), line(at_line) {}
    constexpr Site(std::source_location here) : file(here.file_name()), line(static_cast<int>(here.line())) {}
    constexpr Site(const char* in_file, int at_line) : file(in_file), line(at_line) {}
};

/// "petals.cpp:14"
[[nodiscard]] std::string to_string(Site site);

/// Bad input of any kind. The message says where, what, and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A mistake in a pattern. It reads "petals.cpp:14: frame 212: cause"; the world supplies the frame.
class Fault : public Error {
public:
    Fault(Site site, const std::string& cause);
    Fault(const Fault& fault, int frame);

private:
    std::size_t cause_at_;
};

/// Throws a Fault that says: `field` must be `rule`, not `value`.
[[noreturn]] void refuse(Site site, const char* field, const char* rule, double value);

}  // namespace argand
