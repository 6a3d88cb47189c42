#include "app/loader/compiler_choice.hpp"

#include <algorithm>
#include <sstream>

#include "argand/platform/environment.hpp"
#include "argand/platform/file_reading.hpp"

namespace argand::app {
namespace fs = std::filesystem;
namespace {

constexpr const char* folder_flags[] = {"-I", "-iquote", "-isystem", "-idirafter", "-L"};

// "-I" and "shapes" become "-Ishapes".
Words with_folders_joined(const Words& words) {
    Words joined;
    for (const std::string& word : words) {
        const bool is_folder = !joined.empty() && std::ranges::count(folder_flags, joined.back()) > 0;
        (is_folder ? joined.back() : joined.emplace_back()) += word;
    }
    return joined;
}

void add_flag(CompilerChoice& choice, const std::string& word) {
    for (const std::string flag : folder_flags) {
        if (!word.starts_with(flag)) continue;
        const fs::path folder = fs::current_path() / word.substr(flag.size());
        return flag == "-L" ? choice.flags.push_back(flag + folder.string()) : choice.folders.push_back({flag, folder});
    }
    choice.flags.push_back(is_object_or_library(word) ? fs::absolute(word).string() : word);
}

// To a compiler, an empty part of such a list is the working folder.
void add_folders(CompilerChoice& choice, const char* flag, const char* variable) {
    const std::string list = environment(variable);
    std::istringstream parts(list.empty() ? "" : list + folder_list_separator);
    for (std::string part; std::getline(parts, part, folder_list_separator);) add_flag(choice, flag + part);
}

}  // namespace

CompilerChoice chosen_compiler() {
    CompilerChoice choice;
    for (const std::string& word : with_folders_joined(command_in_cxx())) {
        if (word.starts_with('-') || is_object_or_library(word) || !choice.flags.empty())
            add_flag(choice, word);
        else
            choice.program.push_back(!word.contains('/') ? word : fs::absolute(word).string());
    }
    add_folders(choice, "-I", "CPATH");
    add_folders(choice, "-isystem", "CPLUS_INCLUDE_PATH");
    return choice;
}

// As with make, $CXX may hold several words, such as "ccache g++".
Words command_in_cxx() {
    const std::string chosen = environment("CXX");
    const bool is_one_path = chosen.contains('/') && stamp_of(chosen.c_str()).exists();
    return is_one_path ? Words{chosen} : split_at(chosen, ' ');
}

Words folders_in_variable(const char* name) { return split_at(environment(name), folder_list_separator); }

Words split_at(const std::string& text, char separator) {
    Words words;
    std::istringstream stream(text);
    for (std::string word; std::getline(stream, word, separator);)
        if (!word.empty()) words.push_back(word);
    return words;
}

bool is_object_or_library(const std::string& word) {
    return !word.starts_with('-') &&
           (word.ends_with(".o") || word.ends_with(".a") || word.ends_with(".so") || word.contains(".so."));
}

}  // namespace argand::app
