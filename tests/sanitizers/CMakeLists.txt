# Every build compiles these, which keeps them in the compiler's and the linter's sight. Only a sanitizer's links them.
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_library(sanitizer_options OBJECT options.cpp)
add_library(sanitizer_qt_threads OBJECT qtthreads.cpp)
target_link_libraries(sanitizer_qt_threads PRIVATE Qt6::Core)
gavel_configure(sanitizer_options)
gavel_configure(sanitizer_qt_threads)
target_compile_options(sanitizer_options PRIVATE -fno-sanitize=all) # these are called before the runtime is ready
