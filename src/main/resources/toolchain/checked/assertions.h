// Switches on the standard library's own checks of indices and empty containers. Each libc++ refuses the switch of the
// one before it, so its age is told by its headers.
#define _GLIBCXX_ASSERTIONS
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#elif __has_include(<__config>)
#define _LIBCPP_DEBUG 0
#endif
