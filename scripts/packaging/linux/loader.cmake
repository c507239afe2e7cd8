# OpenXR's loader would otherwise look for runtimes in the folder that it was built in, and so carry the builder's path.
set(CMAKE_INSTALL_SYSCONFDIR /etc CACHE PATH "")
