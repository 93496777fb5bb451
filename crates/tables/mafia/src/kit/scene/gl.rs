//! The few things that the renderer asks of WebGL2, without their boilerplate.

use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use web_sys::{
    HtmlCanvasElement, WebGlFramebuffer, WebGlProgram, WebGlRenderbuffer, WebGlSync, WebGlTexture,
    WebglLoseContext,
};

pub(super) type Gl = web_sys::WebGl2RenderingContext;

/// The source of a file in `shaders`.
macro_rules! shader {
    ($file:literal) => {
        include_str!(concat!("../../../shaders/", $file))
    };
}
pub(super) use shader;

pub(super) fn context(canvas: &HtmlCanvasElement) -> Option<Gl> {
    // The canvas only ever shows one flat triangle: edges are smoothed in the bake.
    let options = r#"{"antialias":false,"depth":false,"powerPreference":"low-power"}"#;
    let options = js_sys::JSON::parse(options).ok()?;
    Some(canvas.get_context_with_context_options("webgl2", &options).ok()??.unchecked_into())
}

/// Frees all that the context holds, where the collector might wait for minutes. Doing so before
/// its work is done would stall the page.
pub(super) async fn release(gl: Gl) {
    const POLL_MS: u32 = 50;
    let fence = Fence::new(&gl);
    while !fence.is_passed(&gl) {
        TimeoutFuture::new(POLL_MS).await;
    }
    if let Ok(Some(extension)) = gl.get_extension("WEBGL_lose_context") {
        extension.unchecked_into::<WebglLoseContext>().lose_context();
    }
}

/// Tells when the work sent so far is done, without waiting for it.
pub(super) struct Fence(Option<WebGlSync>);

impl Fence {
    pub(super) fn new(gl: &Gl) -> Self {
        let fence = gl.fence_sync(Gl::SYNC_GPU_COMMANDS_COMPLETE, 0);
        gl.flush();
        Self(fence)
    }

    pub(super) fn is_passed(&self, gl: &Gl) -> bool {
        self.0
            .as_ref()
            .is_none_or(|fence| gl.get_sync_parameter(fence, Gl::SYNC_STATUS) != Gl::UNSIGNALED)
    }

    pub(super) fn renew(&mut self, gl: &Gl) {
        gl.delete_sync(self.0.as_ref());
        *self = Self::new(gl);
    }
}

pub(super) struct Program {
    gl: Gl,
    program: WebGlProgram,
}

impl Program {
    /// Starts to compile and link. Each stage is `common.glsl` followed by its own parts.
    pub(super) fn new(gl: &Gl, vertex: [&str; 2], fragment: [&str; 2]) -> Option<Self> {
        const COMMON: &str = shader!("common.glsl");
        let program = gl.create_program()?;
        for (stage, parts) in [(Gl::VERTEX_SHADER, vertex), (Gl::FRAGMENT_SHADER, fragment)] {
            let shader = gl.create_shader(stage)?;
            gl.shader_source(&shader, &(COMMON.to_owned() + parts[0] + parts[1]));
            gl.compile_shader(&shader);
            gl.attach_shader(&program, &shader);
        }
        gl.link_program(&program);
        Some(Self { gl: gl.clone(), program })
    }

    /// Whether the driver is still building it, where the driver can tell.
    pub(super) fn is_linking(&self) -> bool {
        const COMPLETION_STATUS: u32 = 0x91B1;
        matches!(self.gl.get_extension("KHR_parallel_shader_compile"), Ok(Some(_)))
            && self.gl.get_program_parameter(&self.program, COMPLETION_STATUS) == false
    }

    /// Whether the driver could build it. The first answer waits for all the work sent so far.
    pub(super) fn is_linked(&self) -> bool {
        self.gl.get_program_parameter(&self.program, Gl::LINK_STATUS).is_truthy()
    }

    pub(super) fn select(&self) -> &Self {
        self.gl.use_program(Some(&self.program));
        self
    }

    pub(super) fn set(&self, name: &str, [x, y, z, w]: [f32; 4]) {
        self.gl.uniform4f(self.gl.get_uniform_location(&self.program, name).as_ref(), x, y, z, w);
    }

    pub(super) fn sample(&self, name: &str, unit: u32) {
        self.gl.uniform1i(self.gl.get_uniform_location(&self.program, name).as_ref(), unit as i32);
    }
}

/// A new texture, which stays bound to `unit`.
fn texture(gl: &Gl, unit: u32) -> Option<WebGlTexture> {
    let texture = gl.create_texture()?;
    gl.active_texture(Gl::TEXTURE0 + unit);
    gl.bind_texture(Gl::TEXTURE_2D, Some(&texture));
    Some(texture)
}

/// A texture to draw into.
pub(super) struct Target {
    pub(super) framebuffer: WebGlFramebuffer,
    texture: WebGlTexture,
}

impl Target {
    pub(super) fn new(
        gl: &Gl,
        unit: u32,
        (attachment, format): (u32, u32),
        [width, height]: [i32; 2],
    ) -> Option<Self> {
        let (texture, framebuffer) = (texture(gl, unit)?, framebuffer(gl)?);
        gl.tex_storage_2d(Gl::TEXTURE_2D, 1, format, width, height);
        gl.framebuffer_texture_2d(Gl::FRAMEBUFFER, attachment, Gl::TEXTURE_2D, Some(&texture), 0);
        Some(Self { framebuffer, texture })
    }

    pub(super) fn delete(self, gl: &Gl) {
        gl.delete_framebuffer(Some(&self.framebuffer));
        gl.delete_texture(Some(&self.texture));
    }
}

/// A new framebuffer, bound for drawing and reading.
pub(super) fn framebuffer(gl: &Gl) -> Option<WebGlFramebuffer> {
    let framebuffer = gl.create_framebuffer()?;
    gl.bind_framebuffer(Gl::FRAMEBUFFER, Some(&framebuffer));
    Some(framebuffer)
}

/// Attaches a buffer of four samples a pixel to the bound framebuffer.
pub(super) fn attach_multisampled(
    gl: &Gl,
    (attachment, format): (u32, u32),
    [width, height]: [i32; 2],
) -> Option<WebGlRenderbuffer> {
    let buffer = gl.create_renderbuffer()?;
    gl.bind_renderbuffer(Gl::RENDERBUFFER, Some(&buffer));
    gl.renderbuffer_storage_multisample(Gl::RENDERBUFFER, 4, format, width, height);
    gl.framebuffer_renderbuffer(Gl::FRAMEBUFFER, attachment, Gl::RENDERBUFFER, Some(&buffer));
    Some(buffer)
}
