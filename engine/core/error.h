#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace undercroft {

/// The user gave something that cannot be used. The message names the file or setting, the cause,
/// and the allowed values or the remedy.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The input was good, but the machine could not do the work: no OpenGL, a full disk.
class RunError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Things the user should hear about that did not stop the work.
using Notices = std::vector<std::string>;

}  // namespace undercroft
