cannot-record-yet = programs in { $language } cannot be watched yet; those in Python, Java, C and C++ can
needs-gdb = watching a C or C++ program needs gdb, which was not found; on Debian or Ubuntu, install it with `sudo apt install gdb`
needs-jdi = watching a Java program needs a JDK of version 11 or later, with its module jdk.jdi: { $cause }
recorder-failed = the program could not be watched: { $cause }
