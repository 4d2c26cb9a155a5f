/* The floor for any process. */
int main(void) {
    return 0;
}
