#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "argand/base/error.hpp"

namespace argand {

/// What a running pattern is warned of.
enum class WarningKind : unsigned char { fraction, degrees, unused_task };

/// A world's warnings: at most one of each kind for a line. Nothing in a run reads them.
class WarningLog {
public:
    /// Each reads "petals.cpp:14: warning: advice". The oldest comes first.
    [[nodiscard]] const std::vector<std::string>& lines() const { return lines_; }

    /// While one exists, this thread's warnings go to the log.
    class Scope {
    public:
        explicit Scope(WarningLog& log);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        WarningLog* before_;
    };

    /// True only the first time that this thread's log is asked about this kind and line; always, if there is no log.
    [[nodiscard]] static bool is_first(WarningKind kind, Site site);
    /// Adds a line to this thread's log, if there is one, and tells the listener.
    static void add(Site site, std::string_view advice);
    /// There is one listener for all worlds, and any thread may call it.
    static void set_listener(void (*listener)(const std::string& line));

private:
    struct Asked {
        WarningKind kind;
        Site site;
    };

    std::vector<Asked> asked_;
    std::vector<std::string> lines_;
};

}  // namespace argand
